api: torch.from_file
description:
  zh: 把二进制文件映射到内存，作为一维 Tensor。
  en: Maps a binary file into memory as a 1-d tensor.
signature: (filename, shared=None, size=0, *, dtype=None, layout=None, device=None, pin_memory=False, requires_grad=False)
prose:
  zh: 用 NumPy 读入。得到的是副本；要像 `shared=True` 那样写回文件，请直接写入 `np.memmap`。
  en: 'Read it with NumPy. That gives a copy: to write back as `shared=True` does, write to an `np.memmap`.'
examples:
  - torch: |-
      np.arange(6, dtype='float32').tofile('data.bin')
      result = torch.from_file('data.bin', size=4, dtype=torch.float32)
    paddle: |-
      np.arange(6, dtype='float32').tofile('data.bin')
      result = paddle.to_tensor(np.fromfile('data.bin', 'float32', 4))
