experiment:
  name: demo_dp
  description: DP-SGD on synthetic images.
model:
  architecture: small_cnn
dataset:
  name: phantoms
  batch_size: 64
training:
  epochs: 6
  learning_rate: 1e-2
  scheduler: cosine
differential_privacy:
  enabled: true
  epsilon: 3 # a ceiling for the whole run
  delta: 1e-5
  lot_size: 256
