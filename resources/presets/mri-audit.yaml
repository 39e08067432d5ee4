# Give it the images with --set dataset.data_path=FOLDER, or in the form.
experiment:
  name: mri_audit
  description: What five techniques leak, measured by the same attacks. Needs dataset.data_path.
model:
  architecture: scattering
dataset:
  image_size: 128
  batch_size: 128
  validation_split: 0.2 # a rate of 0.1% takes a thousand non-members
training: {epochs: 100, learning_rate: 0.1, scheduler: cosine}
federated: {num_clients: 3, num_rounds: 100, data_partition: iid}
differential_privacy: {epsilon: 1, delta: 1e-5, max_grad_norm: 1.5, centring_share: 0.06}
audit:
  enabled: true
  canary_type: input
monitoring:
  validate_every: 5
study:
  seeds: [1, 2, 3, 4, 5]
  baseline: plain
  variants:
    plain: {}
    fl: {federated.enabled: true}
    fl_smpc: {federated.enabled: true, secure_mpc.enabled: true}
    dp:
      differential_privacy: {enabled: true, lot_size: 1000000}
      training: {optimizer: sgd, learning_rate: 0.48, momentum: 0.8, scheduler: none}
    distributed_dp:
      federated.enabled: true
      differential_privacy: {enabled: true, strategy: distributed_dp}
      training: {optimizer: sgd, learning_rate: 0.42, momentum: 0.8, scheduler: none}
