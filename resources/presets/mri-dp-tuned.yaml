# Give it the images with --set dataset.data_path=FOLDER, or in the form.
experiment:
  name: mri_dp_tuned
  description: Tunes the learning rate and clip bound within a total ε = 1. Needs dataset.data_path.
model:
  architecture: scattering
dataset:
  image_size: 128
  batch_size: 128
  validation_split: 0.08
training:
  epochs: 100
  optimizer: sgd
  momentum: 0.8
differential_privacy:
  enabled: true
  epsilon: 1
  delta: 1e-5
  lot_size: 1000000 # every record, at every step
  centring_share: 0.06
tuner:
  method: papernot_steinke
  repeat_dist: poisson
  mu: 6
  sample_split: 0.2
  match_noise: true
  quality_metric: {name: dp_clipped_loss_gaussian, args: {clipping_bound: 2}}
  grid:
    training.learning_rate: [0.01, 0.1, 1]
    differential_privacy.max_grad_norm: [0.5, 1.5]
monitoring:
  log_interval: 1
  validate_every: 5
