api: torch.Tensor.hash_tensor
description:
  zh: 把各元素扩成 64 位，再按位异或，得到哈希值。
  en: Hashes a tensor by widening its elements to 64 bits and combining them with exclusive or.
signature: (dim=(), *, keepdim=False, mode=0)
prose:
  zh: Paddle 没有异或归约，可借助 NumPy。整数输入改用 `int64` 扩宽。
  en: Paddle has no reduction by exclusive or, so use NumPy. Widen integers to `int64` instead.
examples:
  - setup: x = torch.tensor([1.5, -2.0, 0.3])
    torch: result = x.hash_tensor().item()
    paddle: result = int(np.bitwise_xor.reduce(x.astype('float64').numpy().view('uint64'), axis=None))
