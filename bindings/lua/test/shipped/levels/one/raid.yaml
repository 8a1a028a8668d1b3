include: [./rules.yaml, ../../fleets/raiders.yaml]
