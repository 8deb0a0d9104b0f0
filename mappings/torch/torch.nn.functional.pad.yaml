api: torch.nn.functional.pad
description:
  zh: 在 Tensor 末尾若干维的两端补边。
  en: Pads both ends of a tensor's trailing dimensions.
signature: (input, pad, mode='constant', value=None)
paddle:
  api: paddle.compat.nn.functional.pad
  signature: (input, pad, mode='constant', value=0.0)
prose:
  zh: 不要只换前缀：常数补边且 `pad` 覆盖全部维度时，同名的 `paddle.nn.functional.pad` 默认从第一维排起，与 PyTorch 相反，且不报错。另外，原代码写了 `value=None` 时要删去它，Paddle 只接受数值。
  en: 'Do not just change the prefix: for constant padding where `pad` covers every dimension, the namesake `paddle.nn.functional.pad` by default starts from the first one, the opposite of PyTorch, and raises nothing. Also drop an explicit `value=None`, as Paddle takes only a number.'
params:
  - torch: input
    paddle: input
    note:
      zh: 要补边的 Tensor。
      en: The tensor to pad.
  - torch: pad
    paddle: pad
    note:
      zh: 各维前后补上的长度，两个一组，从最后一维往前排。
      en: The amounts before and after each dimension, in pairs, starting from the last dimension.
  - torch: mode
    paddle: mode
    note:
      zh: 补什么：`'constant'` 常数，`'reflect'` 镜像，`'replicate'` 复制边缘，`'circular'` 循环。
      en: "What to pad with: a `'constant'`, a mirror image (`'reflect'`), the edge (`'replicate'`) or the other end (`'circular'`)."
  - torch: value
    paddle: value
    same_default: true
    note:
      zh: 常数补边时填入的值，默认为零；Paddle 不接受显式的 `None`。
      en: The fill value in constant mode, zero by default; Paddle takes no explicit `None`.
examples:
  - setup: x = torch.ones(2, 3)
    torch: result = torch.nn.functional.pad(x, (1, 2, 0, 1))
    paddle: result = paddle.compat.nn.functional.pad(x, (1, 2, 0, 1))
  - title:
      zh: 使用 Paddle 原生的函数
      en: With Paddle's native function
    note:
      zh: 它还支持通道在后的排布。
      en: It also supports channels-last layouts.
    setup: x = torch.arange(6.0).reshape(2, 3)
    torch: result = torch.nn.functional.pad(x, (1, 2, 0, 1))
    paddle: result = paddle.nn.functional.pad(x, (1, 2, 0, 1), pad_from_left_axis=False)
older:
  - paddle:
      api: paddle.nn.functional.pad
      signature: (x, pad, mode='constant', value=0.0, data_format=None, pad_from_left_axis=True, name=None)
    recipe: paddle.nn.functional.pad(input, pad, value=value or 0.0, pad_from_left_axis=False) if mode == 'constant' else pad_from_last(input, pad, mode)
  - recipe: pad_from_last(input, pad, mode, value)
probe:
  calls:
    - torch.nn.functional.pad(sample(1, 1, 3, 3), [1, 0, 2, 1])
    - torch.nn.functional.pad(sample(1, 1, 3, 3), [-1, 1, 0, 0])
    - torch.nn.functional.pad(sample(2, 3), [1, 2])
    - torch.nn.functional.pad(sample(2, 2), [1, 0, 0, 2])
caveats:
  - note:
      zh: 常数补边且 `pad` 覆盖全部维度时，同名的 `paddle.nn.functional.pad` 从第一维排起，与 PyTorch 相反，且不报错。要用它，须传入 `pad_from_left_axis=False`。
      en: In constant mode, when `pad` covers every dimension, the namesake `paddle.nn.functional.pad` silently starts from the first one, the reverse of PyTorch. To use it, pass `pad_from_left_axis=False`.
    namesake: paddle.nn.functional.pad
    markdown: false
    example:
      setup: x = torch.arange(6.0).reshape(2, 3)
      torch: result = torch.nn.functional.pad(x, (1, 2, 0, 1))
      paddle: result = paddle.nn.functional.pad(x, (1, 2, 0, 1))
    remedy: result = paddle.compat.nn.functional.pad(x, (1, 2, 0, 1))
  - note:
      zh: 常数补边的数值为负（即裁剪）时，除非 `pad` 恰好覆盖前两维之后的全部维度，Paddle 都会报错。
      en: In constant mode a negative amount, which crops, makes Paddle raise unless `pad` covers exactly the dimensions after the first two.
    if: mode == 'constant' and min(pad) < 0 and len(pad) != 2 * (input.ndim - 2)
    fix:
      call: pad_like_torch
    example:
      setup: x = torch.arange(6.0).reshape(2, 3)
      torch: result = torch.nn.functional.pad(x, (1, -1))
      paddle: result = paddle.compat.nn.functional.pad(x, (1, -1))
  - note:
      zh: 循环补边的数值为负时，PyTorch 先裁剪再补边，Paddle 却从未裁剪的输入取值，结果不同。
      en: With a negative amount in circular mode, PyTorch crops before wrapping round, whereas Paddle wraps the uncropped input, so the values differ.
    if: mode == 'circular' and min(pad) < 0
    fix:
      call: pad_like_torch
    example:
      setup: x = torch.arange(4.0).reshape(1, 1, 4)
      torch: result = torch.nn.functional.pad(x, (1, -1), mode='circular')
      paddle: result = paddle.compat.nn.functional.pad(x, (1, -1), mode='circular')
  - note:
      zh: 在 CPU 上给布尔 Tensor 补边时，Paddle 会报错。
      en: On a CPU, padding a boolean tensor raises in Paddle.
    inputs: [boolean]
    when:
      device: cpu
    fix:
      arguments:
        input: input.astype('int32')
      result: result.astype('bool')
    example:
      setup: mask = torch.tensor([[True, False]])
      torch: result = torch.nn.functional.pad(mask, (0, 1), value=True)
      paddle: result = paddle.compat.nn.functional.pad(mask, (0, 1), value=True)
