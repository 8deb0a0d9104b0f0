api: torch.frombuffer
description:
  zh: 把一段字节缓冲区解释为一维 Tensor。
  en: Reads a buffer of bytes as a 1-d tensor.
signature: (buffer, *, dtype, count=-1, offset=0, requires_grad=False)
examples:
  - title:
      zh: 可写的缓冲区：共用内存
      en: 'A writable buffer: sharing memory'
    torch: |-
      data = bytearray([1, 0, 2, 0, 3, 0])
      result = torch.frombuffer(data, dtype=torch.int16, count=2, offset=2)
    paddle: |-
      data = bytearray([1, 0, 2, 0, 3, 0])
      result = paddle.from_dlpack(np.frombuffer(data, dtype=np.int16, count=2, offset=2))
  - title:
      zh: 只读的字节串：复制
      en: 'Read-only bytes: copying'
    torch: result = torch.frombuffer(b'abc', dtype=torch.uint8)
    paddle: result = paddle.tensor(np.frombuffer(b'abc', dtype=np.uint8))
