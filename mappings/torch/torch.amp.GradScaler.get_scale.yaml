api: torch.amp.GradScaler.get_scale
description:
  zh: 返回当前的缩放系数，未启用时为 1。
  en: Returns the current scale, or 1 if scaling is off.
signature: ()
prose:
  zh: 当前的系数要从 `state_dict()` 读取；`get_init_loss_scaling()` 只返回初始的系数，不随 `update` 变化。
  en: Read the current factor from `state_dict()`; `get_init_loss_scaling()` gives only the initial one, which `update` does not change.
examples:
  - note:
      zh: 没有 GPU 时两边都停用缩放，结果是 1。
      en: Without a GPU both sides turn scaling off, and the result is 1.
    torch: |-
      scaler = torch.amp.GradScaler('cuda', init_scale=1024.0)
      result = scaler.get_scale()
    paddle: |-
      scaler = paddle.amp.GradScaler(init_loss_scaling=1024.0)
      result = scaler.state_dict()['scale'].item() if scaler.is_enable() else 1.0
