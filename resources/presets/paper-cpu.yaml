# The two data sets are downloaded. For local copies, add such as:
#   --set study.sweep.data.mri.dataset.data_path=FOLDER
experiment:
  name: paper_cpu
  description: The paper's matrix, reduced to smaller images and each network's last blocks, for two cores.
model: {pretrained: true}
dataset: {batch_size: 64}
training: {epochs: 5, learning_rate: 1e-3, weight_decay: 1e-4, scheduler: cosine}
federated: {num_clients: 3, num_rounds: 5, local_epochs: 1, alpha: 0.1}
differential_privacy: {epsilon: 1, delta: 1e-5, max_grad_norm: 1}
study:
  seeds: [42, 123, 456]
  sweep:
    data:
      mri: {dataset.name: alzheimer_mri}
      skin: {dataset.name: skin_lesions}
    model:
      cnn: {model.architecture: resnet18, dataset.image_size: 64, model.trainable: 1}
      vit: {model.architecture: vit_tiny_patch16_224, dataset.image_size: 96, model.trainable: 3}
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
