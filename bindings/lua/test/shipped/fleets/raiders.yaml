include: [standard, ../levels/./one/rules.yaml]
factions: {red: {}}
ships: [{name: wasp, class: fighter, faction: red, position: [0, 0]}]
