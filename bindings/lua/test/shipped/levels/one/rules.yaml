seed: 5
