# Give it the images with --set dataset.data_path=FOLDER, or in the form.
experiment:
  name: mri_dp
  description: DP that learns from a few thousand aligned scans, at ε = 1. Needs dataset.data_path.
model:
  architecture: scattering
dataset:
  image_size: 128
  batch_size: 128
  validation_split: 0.08
training:
  epochs: 100
  optimizer: sgd
  learning_rate: 0.48
  momentum: 0.8
differential_privacy:
  enabled: true
  epsilon: 1
  delta: 1e-5
  lot_size: 1000000 # every record, at every step
  max_grad_norm: 1.5
  centring_share: 0.06
monitoring:
  log_interval: 1
  validate_every: 5
