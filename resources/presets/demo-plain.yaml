experiment:
  name: demo_plain
  description: Plain training on synthetic images, for comparison.
model:
  architecture: small_cnn
dataset:
  name: phantoms
  batch_size: 64
training:
  epochs: 6
  learning_rate: 3e-3
  scheduler: cosine
