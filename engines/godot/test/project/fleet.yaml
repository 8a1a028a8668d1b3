voidhelm: 1
include: [standard, hulls/raider.yaml]
