api: torch.cuda.BFloat16Tensor
url: search
description:
  zh: 在 GPU 上创建 bfloat16 类型的 Tensor 的旧式写法。
  en: The legacy way to create a tensor of dtype bfloat16 on a GPU.
signature: (*args, **kwargs)
paddle:
  api: paddle.cuda.BFloat16Tensor
  signature: (*args, **kwargs)
  url: search
examples:
  - note:
      zh: 当前设备已经是 GPU 时，可以省去 `.cuda()`。
      en: Leave out `.cuda()` when the current device is already a GPU.
    torch: result = torch.cuda.BFloat16Tensor([1.0, 2.0])
    paddle: result = paddle.cuda.BFloat16Tensor([1.0, 2.0]).cuda()
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
caveats:
  - note:
      zh: '`paddle.cuda.BFloat16Tensor` 就是 `paddle.BFloat16Tensor`，结果位于当前设备，不一定是 GPU。'
      en: '`paddle.cuda.BFloat16Tensor` is `paddle.BFloat16Tensor`: the result is on the current device, which need not be a GPU.'
