experiment:
  name: ssp_exhaustive
  description: Private regression that tries every candidate, under zCDP.
  task: linear_regression
  seed: 0
dataset: {name: gaussian_covariates_and_noise, dim: 2, n_samples: 400}
model: {architecture: vanilla_ssp}
differential_privacy: {enabled: true, rho: 1}
tuner:
  method: exhaustive
  grid:
    C_x_clip: [0.5, 1.0, 2.0]
  quality_metric: {name: dp_clipped_SSE_gaussian, args: {clipping_bound: 100.0}}
