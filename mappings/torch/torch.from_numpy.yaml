api: torch.from_numpy
description:
  zh: 把 NumPy 数组包装成数据类型相同的 Tensor。
  en: Wraps a NumPy array in a tensor of the same dtype.
signature: (ndarray)
paddle:
  api: paddle.from_numpy
  signature: (ndarray)
params:
  - torch: ndarray
    paddle: ndarray
    note:
      zh: 提供数据的数组。
      en: The array that holds the data.
examples:
  - torch: result = torch.from_numpy(np.arange(6.0).reshape(2, 3))
    paddle: result = paddle.from_numpy(np.arange(6.0).reshape(2, 3))
older:
  - paddle:
      api: paddle.to_tensor
      signature: (data, dtype=None, place=None, stop_gradient=True)
    params:
      - torch: ndarray
        paddle: data
probe:
  calls:
    - torch.from_numpy(numpy.array([0.5, 1.5]))
caveats:
  - shared: numpy_memory_not_shared
    fix: {call: paddle.from_dlpack}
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
      zh: 传入 uint16 数组时，Paddle 把它当作 bfloat16 的位模式，数值完全改变。
      en: Given a uint16 array, Paddle reads it as bfloat16 bit patterns, which changes the values entirely.
    if: ndarray.dtype == np.uint16
    signs: [uint16]
    fix: {arguments: {ndarray: ndarray.astype('int32')}}
    example:
      torch: result = torch.from_numpy(np.array([1000, 20000], dtype=np.uint16)).float()
      paddle: result = paddle.from_numpy(np.array([1000, 20000], dtype=np.uint16)).float()
