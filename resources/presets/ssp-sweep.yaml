experiment:
  name: ssp_sweep
  description: A tuner as one algorithm of a study, over budgets and seeds.
  task: linear_regression
dataset: {name: gaussian_covariates_and_noise, dim: 2, n_samples: 400}
model: {architecture: vanilla_ssp}
differential_privacy: {enabled: true}
tuner:
  method: papernot_steinke
  repeat_dist: poisson
  grid:
    C_x_clip: [0.5, 1.0, 2.0]
  quality_metric: {name: dp_clipped_SSE_gaussian, args: {clipping_bound: 100.0}}
study:
  budgets: [{epsilon: 10, delta: 1e-5}]
  seeds: [0, 1]
  instance_seeds: [0]
