api: torch.nn.MaxUnpool3d
description:
  zh: 三维最大反池化层：把各最大值放回原来的位置，其余位置填零。
  en: 'A 3-D max unpooling layer: puts each maximum back in its place and fills the rest with zeros.'
signature: (kernel_size, stride=None, padding=0)
paddle:
  api: paddle.nn.MaxUnpool3d
  signature: (kernel_size, stride=None, padding=0, data_format='NCDHW', output_size=None, name=None)
params:
  - torch: kernel_size
    paddle: kernel_size
    note:
      zh: 当初池化时的窗口长度。
      en: The window size of the original pooling.
  - torch: stride
    paddle: stride
    note:
      zh: 当初池化时的步长，不指定时等于窗口长度。
      en: The stride of the original pooling; the window size by default.
  - torch: padding
    paddle: padding
    note:
      zh: 当初池化时两端补上的长度。
      en: The padding of the original pooling.
  - paddle: data_format
  - paddle: output_size
    note:
      zh: 在构造时就给定输出的尺寸；调用层时传入的 `output_size` 两边都支持，无需改动。
      en: The size of the output, fixed when the layer is built. Both sides take an `output_size` in the call of the layer, which needs no change.
examples:
  - setup: x = torch.randn(1, 1, 5, 5, 5)
    torch: |-
      values, indices = torch.nn.functional.max_pool3d(x, 2, return_indices=True)
      result = torch.nn.MaxUnpool3d(2)(values, indices, output_size=x.shape)
    paddle: |-
      values, indices = paddle.nn.functional.max_pool3d(x, 2, return_mask=True)
      result = paddle.nn.MaxUnpool3d(2)(values, indices, output_size=x.shape)
older:
  - paddle:
      api: paddle.nn.MaxUnPool3D
