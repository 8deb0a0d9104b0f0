api: torch.is_grad_enabled
description:
  zh: 当前是否在记录梯度。
  en: Whether gradients are being recorded now.
signature: ()
paddle:
  api: paddle.is_grad_enabled
  signature: ()
examples:
  - torch: |-
      with torch.no_grad():
          inside = torch.is_grad_enabled()
      result = inside, torch.is_grad_enabled()
    paddle: |-
      with paddle.no_grad():
          inside = paddle.is_grad_enabled()
      result = inside, paddle.is_grad_enabled()
