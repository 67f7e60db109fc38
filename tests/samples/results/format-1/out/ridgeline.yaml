# Keep this file from students: the seed gives the hidden cases.
format: 1
assignment: ridge
seed: "sample"
