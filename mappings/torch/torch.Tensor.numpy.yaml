api: torch.Tensor.numpy
description:
  zh: 把 Tensor 转成 NumPy 数组。
  en: Turns the tensor into a NumPy array.
signature: (*, force=False)
paddle:
  api: paddle.Tensor.numpy
  signature: ()
params:
  - torch: force
    action: drop
    note:
      zh: 是否先脱离计算图并拷贝到 CPU；转写后这两步总会自动完成。
      en: Whether to detach and copy to the CPU first; after conversion both always happen.
examples:
  - for: [force]
    setup: x = torch.tensor([1.0, 2.0], requires_grad=True)
    torch: result = x.numpy(force=True)
    paddle: result = x.numpy()
caveats:
  - note:
      zh: 修改得到的数组时，PyTorch 的 Tensor 随之改变，Paddle 的却不变，因为它返回的是副本。需要共享内存时改用 `np.from_dlpack(x)`。
      en: Changing the array changes the tensor in PyTorch, but not in Paddle, which returns a copy. Use `np.from_dlpack(x)` to share memory.
    inputs: [changed-in-place]
    example:
      setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
      torch: |-
        x.numpy()[0, 0] = 9
        result = x
      paddle: |-
        x.numpy()[0, 0] = 9
        result = x
    remedy: |-
      np.from_dlpack(x)[0, 0] = 9
      result = x
  - note:
      zh: 对 bfloat16，PyTorch 报错，Paddle 返回装着位模式的 uint16 数组。要先转成 float32。
      en: For bfloat16, PyTorch raises and Paddle returns a uint16 array of bit patterns. Cast to float32 first.
    inputs: [half]
    example:
      setup: x = torch.tensor([1.0, 2.5]).bfloat16()
      torch: result = x.numpy()
      paddle: result = x.numpy()
