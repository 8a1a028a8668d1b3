weapons:
  lance: {kind: beam, damage: 12, reload: 1, range: 100}
