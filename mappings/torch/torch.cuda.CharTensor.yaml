api: torch.cuda.CharTensor
description:
  zh: 在 GPU 上创建 int8 类型的 Tensor 的旧式写法。
  en: The legacy way to create a tensor of dtype int8 on a GPU.
signature: (*args, **kwargs)
paddle:
  api: paddle.cuda.CharTensor
  signature: (*args, **kwargs)
examples:
  - note:
      zh: 当前设备已经是 GPU 时，可以省去 `.cuda()`。
      en: Leave out `.cuda()` when the current device is already a GPU.
    torch: result = torch.cuda.CharTensor([1, 2])
    paddle: result = paddle.cuda.CharTensor([1, 2]).cuda()
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
caveats:
  - shared: cuda_tensor_on_current_device
