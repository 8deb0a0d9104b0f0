api: torch.Tensor.to_padded_tensor
description:
  zh: 把嵌套 Tensor 中长短不一的各项补齐，成为普通 Tensor。
  en: Pads the items of a nested tensor to one size, giving a plain tensor.
signature: (padding, output_size=None)
prose:
  zh: Paddle 没有嵌套 Tensor。把各项放在列表里，补齐后再堆叠。
  en: Paddle has no nested tensors. Keep the items in a list, then pad and stack them.
examples:
  - setup: a, b = torch.ones(2), torch.ones(3)
    torch: result = torch.nested.nested_tensor([a, b]).to_padded_tensor(-1.0)
    paddle: |-
      longest = max(len(t) for t in (a, b))
      result = paddle.stack([paddle.nn.functional.pad(t, [0, longest - len(t)], value=-1.0) for t in (a, b)])
