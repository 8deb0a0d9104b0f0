api: torch.cuda.DoubleTensor
description:
  zh: 在 GPU 上创建 float64 类型的 Tensor 的旧式写法。
  en: The legacy way to create a tensor of dtype float64 on a GPU.
signature: (*args, **kwargs)
paddle:
  api: paddle.cuda.DoubleTensor
  signature: (*args, **kwargs)
examples:
  - note:
      zh: 当前设备已经是 GPU 时，可以省去 `.cuda()`。
      en: Leave out `.cuda()` when the current device is already a GPU.
    torch: result = torch.cuda.DoubleTensor([1.0, 2.0])
    paddle: result = paddle.cuda.DoubleTensor([1.0, 2.0]).cuda()
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
caveats:
  - shared: cuda_tensor_on_current_device
