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
      zh: 是否先脱离计算图并拷贝到 CPU；Paddle 总是这样做。
      en: Whether to detach and copy to the CPU first; Paddle always does.
examples:
  - for: [force]
    setup: x = torch.tensor([1.0, 2.0], requires_grad=True)
    torch: result = x.numpy(force=True)
    paddle: result = x.numpy()
  - title:
      zh: 与数组共用内存
      en: Sharing memory with the array
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: |-
      x.numpy()[0, 0] = 9
      result = x
    paddle: |-
      np.from_dlpack(x)[0, 0] = 9
      result = x
caveats:
  - note:
      zh: PyTorch 的数组与 Tensor 共用内存，Paddle 返回副本，修改数组不会改变 Tensor。需要共用时改用 `np.from_dlpack`。
      en: PyTorch’s array shares memory with the tensor, but Paddle returns a copy, so changing the array leaves the tensor alone. Use `np.from_dlpack` to share.
    example:
      setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
      torch: |-
        x.numpy()[0, 0] = 9
        result = x
      paddle: |-
        x.numpy()[0, 0] = 9
        result = x
  - note:
      zh: 对 bfloat16，PyTorch 报错，Paddle 返回装着位模式的 uint16 数组。要先转成 float32。
      en: For bfloat16, PyTorch raises and Paddle returns a uint16 array of bit patterns. Cast to float32 first.
    example:
      setup: x = torch.tensor([1.0, 2.5]).bfloat16()
      torch: result = x.numpy()
      paddle: result = x.numpy()
