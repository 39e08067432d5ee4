experiment:
  name: ssp_tpe
  description: A TPE search for good clip multipliers. Its result has no guarantee.
  task: linear_regression
  seed: 0
dataset: {name: gaussian_covariates_and_noise, dim: 2, n_samples: 400}
model: {architecture: vanilla_ssp}
differential_privacy: {enabled: true, epsilon: 1, delta: 1e-5}
tuner:
  method: tpe
  grid:
    C_x_clip: [0.5, 1.0, 2.0]
    C_y_clip: [1.0]
  num_trials: 5
  num_alg_samples: 2
  num_instances: 2
  time_limit: 30
