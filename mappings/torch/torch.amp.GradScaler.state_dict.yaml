api: torch.amp.GradScaler.state_dict
description:
  zh: 导出缩放系数及其调整进度，未启用时为空字典。
  en: Exports the scale and the progress of its adjustment; an empty dict if scaling is off.
signature: ()
paddle:
  api: paddle.amp.GradScaler.state_dict
  signature: ()
returns:
  note:
    zh: 键名沿用各自的参数名，如 `'growth_factor'` 对应 `'incr_ratio'`；`'scale'` 在 Paddle 中是单元素的 NumPy 数组。
    en: The keys follow each side's parameter names, so `'growth_factor'` is `'incr_ratio'`; Paddle's `'scale'` is a NumPy array of one element.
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
