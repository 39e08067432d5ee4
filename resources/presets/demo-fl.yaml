experiment:
  name: demo_fl
  description: FedAvg over three unlike clients, on synthetic images.
model:
  architecture: small_cnn
dataset:
  name: phantoms
  batch_size: 64
training:
  learning_rate: 3e-3
  scheduler: cosine
federated:
  enabled: true
  num_clients: 3
  num_rounds: 6
  alpha: 0.5
