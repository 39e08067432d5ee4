# Give it the images with --set dataset.data_path=FOLDER, or in the form.
experiment:
  name: mri_fl_dp
  description: Three unlike hospitals at ε = 1, with no trusted server. Needs dataset.data_path.
model:
  architecture: scattering
dataset:
  image_size: 128
  batch_size: 128
  validation_split: 0.08
training:
  optimizer: sgd
  learning_rate: 0.42
  momentum: 0.8
federated:
  enabled: true
  num_clients: 3
  num_rounds: 100
  alpha: 0.1
differential_privacy:
  enabled: true
  strategy: distributed_dp # by default, every record takes part in every round
  epsilon: 1
  delta: 1e-5
  max_grad_norm: 1.5
  centring_share: 0.06
monitoring:
  log_interval: 1
  validate_every: 5
