api: torch.Tensor.repeat_interleave
description:
  zh: 把每个元素或切片就近重复若干次，如 `[1, 2]` 变成 `[1, 1, 2, 2]`。
  en: Repeats each element or slice next to itself, so that `[1, 2]` becomes `[1, 1, 2, 2]`.
signature: (repeats, dim=None, *, output_size=None)
paddle:
  api: paddle.Tensor.repeat_interleave
  signature: (repeats, axis=None, name=None, *, output_size=None)
params:
  - torch: repeats
    paddle: repeats
    note:
      zh: 重复的次数：一个整数，或为每个元素各给一个次数的 Tensor。
      en: 'How often to repeat: one integer, or a tensor with a count for each element.'
  - torch: dim
    paddle: axis
    keyword_alias: true
    note:
      zh: 沿哪个维度重复；不指定时先展平。
      en: The dimension to repeat along; without it the input is flattened.
  - torch: output_size
    paddle: output_size
    note:
      zh: 事先已知的结果在该维上的长度，可省去一次设备同步。
      en: The result's length along that dimension if already known, which saves a device synchronisation.
examples:
  - title:
      zh: 每行重复不同的次数
      en: A count for each row
    setup: |-
      x = torch.arange(12.0).reshape(3, 4)
      repeats = torch.tensor([2, 0, 1])
    torch: result = x.repeat_interleave(repeats, dim=0)
    paddle: result = x.repeat_interleave(repeats, dim=0)
probe:
  inputs:
    repeats: '2'
caveats:
  - note:
      zh: '`repeats` 是只有一个元素的 Tensor 时，Paddle 不做广播，而是报错。'
      en: When `repeats` is a tensor of one element, Paddle raises instead of broadcasting it.
    if: torch.is_tensor(repeats) and repeats.numel() == 1
    fix: {arguments: {repeats: repeats.item()}}
    example:
      setup: |-
        x = torch.arange(3.0)
        repeats = torch.tensor([2])
      torch: result = x.repeat_interleave(repeats)
      paddle: result = x.repeat_interleave(repeats)
  - note:
      zh: '`repeats` 是整数 0 时，PyTorch 返回空 Tensor，Paddle 报错。'
      en: With an integer `repeats` of 0, PyTorch returns an empty tensor and Paddle raises.
    if: isinstance(repeats, int) and repeats == 0
    fix: {arguments: {repeats: '1'}, result: 'paddle.slice(result, [dim or 0], [0], [0])'}
    example:
      setup: x = torch.arange(3.0)
      torch: result = x.repeat_interleave(0)
      paddle: result = x.repeat_interleave(0)
  - note:
      zh: 输入是 bool 掩码时，Paddle 在 CPU 上会报错。
      en: On a bool mask, Paddle raises on a CPU.
    inputs: [boolean]
    when:
      device: cpu
    fix: {call: in_32_bits(callee)}
    example:
      setup: mask = torch.tensor([True, False])
      torch: result = mask.repeat_interleave(2)
      paddle: result = mask.repeat_interleave(2)
