include: [a/../b.yaml]
weapons: {w: {extends: w, damage: 2}}
factions: {f: {enemies: g}}
weapons: {w: {kind: beam, damage: 1, reload: 1, range: 1}}
factions: {f: , g: }
