# The two data sets are downloaded. For local copies, add such as:
#   --set study.sweep.data.mri.dataset.data_path=FOLDER
experiment:
  name: paper
  description: The paper's 16 configurations on both data sets, three times. It needs a GPU.
model: {pretrained: true, dropout: 0.1}
dataset:
  image_size: 224
  batch_size: 32
  augmentation: {horizontal_flip: 0.5, rotation: 15}
training: {epochs: 50, weight_decay: 1e-4, scheduler: cosine, early_stopping_patience: 7}
federated: {num_clients: 3, num_rounds: 5, alpha: 0.1}
differential_privacy: {epsilon: 1, delta: 1e-5, noise_multiplier: 1, max_grad_norm: 1, accountant: rdp}
study:
  seeds: [42, 123, 456]
  sweep:
    data:
      mri: {dataset.name: alzheimer_mri}
      skin: {dataset.name: skin_lesions}
    model:
      cnn: {model.architecture: resnet18, training.learning_rate: 2e-4, federated.local_epochs: 15}
      vit: {model.architecture: vit_base_patch16_224, training.learning_rate: 5e-5, federated.local_epochs: 10}
  baseline: baseline
  variants:
    baseline: {}
    fl: {federated.enabled: true}
    dp: {differential_privacy.enabled: true}
    fl_smpc: {federated.enabled: true, secure_mpc.enabled: true}
    cdp_sf:
      federated.enabled: true
      differential_privacy: {enabled: true, strategy: centralized_dp_server_fixed}
      monitoring.early_failure_detection: true
    cdp_sa:
      federated.enabled: true
      differential_privacy: {enabled: true, strategy: centralized_dp_server_adaptive}
      monitoring.early_failure_detection: true
    ldp_mod:
      federated.enabled: true
      differential_privacy: {enabled: true, strategy: local_dp_mod}
      monitoring.early_failure_detection: true
    ldp_pe:
      federated.enabled: true
      differential_privacy: {enabled: true, strategy: local_dp_privacy_engine}
      monitoring.early_failure_detection: true
  comparisons: [[baseline, fl], [fl, fl_smpc], [fl, cdp_sf], [fl, cdp_sa], [fl, ldp_mod], [fl, ldp_pe]]
