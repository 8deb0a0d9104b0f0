api: torch.nn.functional.fractional_max_pool3d
description:
  zh: 三维分数最大池化：以随机的步长池化，缩小的倍数可以不是整数。
  en: '3-D fractional max pooling: pools with random strides, so the reduction need not be a whole factor.'
signature: (input, kernel_size, output_size=None, output_ratio=None, return_indices=False, _random_samples=None)
headline: [output_size]
paddle:
  api: paddle.nn.functional.fractional_max_pool3d
  signature: (x, output_size, kernel_size=None, random_u=None, return_mask=False, name=None)
by_keyword: true
params:
  - torch: input
    paddle: x
    note:
      zh: 要池化的特征图，形状为 `(N, C, D, H, W)`。
      en: The feature maps to pool, of shape `(N, C, D, H, W)`.
  - torch: kernel_size
    paddle: kernel_size
  - torch: [output_size, output_ratio]
    paddle: output_size
    differs: usage
    note:
      zh: 希望得到的空间尺寸；PyTorch 也可以用 `output_ratio` 给出它与输入尺寸之比。
      en: The spatial size wanted; PyTorch can also take it as a fraction of the input's, through `output_ratio`.
    convert: output_size if output_ratio is None or output_size is not None else [int(n * r) for n, r in zip(input.shape[2:], np.broadcast_to(output_ratio, input.ndim - 2))]
  - torch: return_indices
    paddle: return_mask
  - torch: _random_samples
    paddle: random_u
    differs: type
    note:
      zh: 决定窗口位置的随机数，在 0 与 1 之间：PyTorch 用 Tensor 逐通道给出，Paddle 只用一个浮点数。
      en: 'The random numbers between 0 and 1 that place the windows: a tensor with some for each channel in PyTorch, a single float in Paddle.'
examples:
  - for: [output_size, output_ratio, _random_samples]
    setup: x = torch.randn(1, 1, 7, 7, 7)
    torch: |-
      samples = torch.full((1, 1, 3), 0.3)
      result = torch.nn.functional.fractional_max_pool3d(x, 2, output_ratio=(0.6, 0.6, 0.6), _random_samples=samples)
    paddle: |-
      size = [int(length * 0.6) for length in x.shape[2:]]
      result = paddle.nn.functional.fractional_max_pool3d(x, output_size=size, kernel_size=2, random_u=0.3)
probe:
  calls:
    - torch.nn.functional.fractional_max_pool3d(sample(1, 1, 4, 4, 4), 2, output_size=2)
caveats:
  - shared: one_random_offset
    example:
      setup: x = torch.arange(512.0).reshape(8, 8, 8).repeat(1, 64, 1, 1, 1)
      torch: |-
        y = torch.nn.functional.fractional_max_pool3d(x, 2, output_size=5)
        result = bool((y == y[:, :1]).all())
      paddle: |-
        y = paddle.nn.functional.fractional_max_pool3d(x, output_size=5, kernel_size=2)
        result = bool((y == y[:, :1]).all())
  - shared: fractional_length_one
    example:
      setup: x = torch.arange(64.0).reshape(1, 1, 4, 4, 4)
      torch: result = torch.nn.functional.fractional_max_pool3d(x, 2, output_size=1)
      paddle: result = paddle.nn.functional.fractional_max_pool3d(x, output_size=1, kernel_size=2)
    remedy: result = paddle.nn.functional.max_pool3d(x[..., -2:, -2:, -2:], 2)
  - shared: int32_pool_indices
    example:
      setup: x = torch.randn(1, 1, 4, 4, 4)
      torch: result = torch.nn.functional.fractional_max_pool3d(x, 2, output_size=2, return_indices=True)[1]
      paddle: result = paddle.nn.functional.fractional_max_pool3d(x, output_size=2, kernel_size=2, return_mask=True)[1]
