api: torch.is_inference
description:
  zh: 判断 Tensor 是否是在推理模式下创建的。
  en: Whether a tensor was created in inference mode.
signature: (input)
examples:
  - setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
    torch: |-
      with torch.inference_mode():
          y = x * 2
      result = torch.is_inference(y), torch.is_inference(x)
    paddle: |-
      with paddle.no_grad():
          y = x * 2
      result = y.stop_gradient, x.stop_gradient
caveats:
  - note:
      zh: Paddle 没有推理模式，`stop_gradient` 只是近似：对任何不需要梯度的 Tensor，它都是 `True`。需要准确区分时，请自己用变量记录。
      en: 'Paddle has no inference mode, and `stop_gradient` only approximates it: it is `True` for any tensor that needs no gradient. To tell them apart, keep track in a variable of your own.'
    example:
      setup: x = torch.tensor([1.0, 2.0, 3.0])
      torch: result = torch.is_inference(x)
      paddle: result = x.stop_gradient
