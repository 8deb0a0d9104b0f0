api: torch.from_numpy
description:
  zh: 把 NumPy 数组包装成数据类型相同的 Tensor。
  en: Wraps a NumPy array in a tensor of the same dtype.
signature: (ndarray)
paddle:
  api: paddle.from_numpy
  signature: (ndarray)
  url: search
params:
  - torch: ndarray
    paddle: ndarray
    note:
      zh: 提供数据的数组。
      en: The array that holds the data.
examples:
  - torch: result = torch.from_numpy(np.arange(6.0).reshape(2, 3))
    paddle: result = paddle.from_numpy(np.arange(6.0).reshape(2, 3))
  - title:
      zh: 与 NumPy 数组共用内存
      en: Sharing memory with a NumPy array
    torch: |-
      a = np.ones(2, dtype=np.float32)
      t = torch.from_numpy(a)
      a[0] = 5
      result = t
    paddle: |-
      a = np.ones(2, dtype=np.float32)
      t = paddle.from_dlpack(a)
      a[0] = 5
      result = t
probe:
  calls:
    - torch.from_numpy(numpy.array([0.5, 1.5]))
caveats:
  - note:
      zh: PyTorch 的结果与 NumPy 数组共用内存，Paddle 总是复制，之后修改一方不会影响另一方。需要共用时改用 `paddle.from_dlpack`。
      en: PyTorch’s result shares memory with a NumPy array, but Paddle always copies, so later changes to one do not reach the other. Use `paddle.from_dlpack` to share.
    example:
      torch: |-
        a = np.ones(2, dtype=np.float32)
        t = torch.from_numpy(a)
        a[0] = 5
        result = t
      paddle: |-
        a = np.ones(2, dtype=np.float32)
        t = paddle.from_numpy(a)
        a[0] = 5
        result = t
  - note:
      zh: Paddle 把 uint16 数组当作 bfloat16 的位模式，数值完全改变；要先转成 int32。
      en: Paddle reads a uint16 array as bfloat16 bit patterns, which changes the values entirely; cast it to int32 first.
    example:
      torch: result = torch.from_numpy(np.array([1000, 20000], dtype=np.uint16)).float()
      paddle: result = paddle.from_numpy(np.array([1000, 20000], dtype=np.uint16)).float()
