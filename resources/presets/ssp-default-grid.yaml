experiment:
  name: ssp_default_grid
  description: Private regression, tuned over the algorithm's own grid.
  task: linear_regression
  seed: 0
dataset: {name: gaussian_covariates_and_noise, dim: 2, n_samples: 400}
model: {architecture: vanilla_ssp}
differential_privacy: {enabled: true, epsilon: 10, delta: 1e-5}
tuner:
  method: papernot_steinke
  n_points: 5
