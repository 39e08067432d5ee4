experiment:
  name: regression_tuned
  description: Private regression, tuned by random stopping over a continuous range.
  task: linear_regression
  seed: 0
dataset: {name: gaussian_covariates_and_noise, dim: 2, n_samples: 400}
model: {architecture: vanilla_ssp}
differential_privacy: {enabled: true, epsilon: 10, delta: 1e-5}
tuner:
  method: liu_talwar
  gamma: 0.3
  sample_split: 0.1
  grid:
    C_x_clip: {lower: 0.5, upper: 2.0}
    C_y_clip: [1.0]
  quality_metric: {name: dp_clipped_SSE, args: {clipping_bound: 100.0}}
