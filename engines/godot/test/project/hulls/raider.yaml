classes:
  raider: {extends: fighter, hull: 123}
