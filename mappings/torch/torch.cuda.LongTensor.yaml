api: torch.cuda.LongTensor
description:
  zh: 在 GPU 上创建 int64 类型的 Tensor 的旧式写法。
  en: The legacy way to create a tensor of dtype int64 on a GPU.
signature: (*args, **kwargs)
paddle:
  api: paddle.cuda.LongTensor
  signature: (*args, **kwargs)
examples:
  - note:
      zh: 当前设备已经是 GPU 时，可以省去 `.cuda()`。
      en: Leave out `.cuda()` when the current device is already a GPU.
    torch: result = torch.cuda.LongTensor([1, 2])
    paddle: result = paddle.cuda.LongTensor([1, 2]).cuda()
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
caveats:
  - shared: cuda_tensor_on_current_device
