api: torch.amp.GradScaler.load_state_dict
description:
  zh: 恢复缩放系数及其调整进度。
  en: Restores the scale and the progress of its adjustment.
signature: (state_dict)
paddle:
  api: paddle.amp.GradScaler.load_state_dict
  signature: (state_dict)
params:
  - torch: state_dict
    paddle: state_dict
    note:
      zh: 同一框架的 `GradScaler` 用 `state_dict` 导出的状态。
      en: The state that a `GradScaler` of the same framework gave through `state_dict`.
examples:
  - torch: |-
      state = torch.amp.GradScaler('cuda', init_scale=1024.0).state_dict()
      scaler = torch.amp.GradScaler('cuda')
      scaler.load_state_dict(state)
      result = scaler.get_scale()
    paddle: |-
      state = paddle.amp.GradScaler(init_loss_scaling=1024.0).state_dict()
      scaler = paddle.amp.GradScaler()
      scaler.load_state_dict(state)
      result = scaler.state_dict()['scale'].item()
    skip:
      zh: Paddle 只在 GPU 等加速设备上启用缩放。
      en: Paddle scales only on a GPU or another accelerator.
probe:
  skip:
    zh: Paddle 只在 GPU 等加速设备上启用缩放。
    en: Paddle scales only on a GPU or another accelerator.
