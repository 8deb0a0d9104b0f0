api: torch.is_inference_mode_enabled
description:
  zh: 当前是否处于推理模式。
  en: Whether inference mode is on.
signature: ()
recipe: not paddle.is_grad_enabled()
examples:
  - torch: |-
      with torch.inference_mode():
          result = torch.is_inference_mode_enabled()
    paddle: |-
      with paddle.no_grad():
          result = not paddle.is_grad_enabled()
  - title:
      zh: 上下文之内和之外
      en: Inside and outside the context
    torch: |-
      with torch.inference_mode():
          inside = torch.is_inference_mode_enabled()
      result = inside, torch.is_inference_mode_enabled()
    paddle: |-
      with paddle.no_grad():
          inside = not paddle.is_grad_enabled()
      result = inside, not paddle.is_grad_enabled()
caveats:
  - note:
      zh: 在 `no_grad` 之内，PyTorch 给出 `False`，改写后则是 `True`，因为 Paddle 不区分这两种模式。需要区分时，请自己用变量记录。
      en: Inside `no_grad`, PyTorch gives `False` and the rewrite `True`, as Paddle does not tell the two modes apart. If it matters, keep track in a variable of your own.
    if: not torch.is_grad_enabled() and not torch.is_inference_mode_enabled()
    example:
      torch: |-
        with torch.no_grad():
            result = torch.is_inference_mode_enabled()
      paddle: |-
        with paddle.no_grad():
            result = not paddle.is_grad_enabled()
