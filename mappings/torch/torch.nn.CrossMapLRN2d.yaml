api: torch.nn.CrossMapLRN2d
description:
  zh: 跨通道的局部响应归一化，是 `LocalResponseNorm` 的旧实现。
  en: 'Local response normalisation across channels: an old form of `LocalResponseNorm`.'
signature: (size, alpha=0.0001, beta=0.75, k=1)
prose:
  zh: PyTorch 的这个层在窗口移过第 0 个通道之后，仍把该通道的平方计入总和，所以与通常的定义不同。示例对奇数的 `size` 重现了它的前向计算。
  en: In PyTorch this layer keeps the square of channel 0 in the sum after the window has moved past it, so it departs from the usual definition. The example reproduces its forward pass for an odd `size`.
examples:
  - setup: x = torch.randn(1, 6, 2, 2)
    torch: result = torch.nn.CrossMapLRN2d(3, alpha=0.5)(x)
    paddle: |-
      size, alpha, beta, k = 3, 0.5, 0.75, 1
      half, squares = size // 2, x * x
      sums = [
          squares[:, max(c - half, 0) : c + half + 1].sum(1) + squares[:, 0] * float(c > half)
          for c in range(x.shape[1])
      ]
      result = x / (k + alpha / size * paddle.stack(sums, 1)) ** beta
alternatives:
  - api: paddle.nn.LocalResponseNorm
    note:
      zh: 通常的定义，参数相同。重新训练时可用；载入已有的权重则数值不同。
      en: The usual definition, with the same arguments. It suits training anew, and gives other values with existing weights.
