api: torch.nn.functional.max_unpool1d
description:
  zh: 一维最大反池化：把各最大值放回原来的位置，其余位置填零。
  en: '1-D max unpooling: puts each maximum back in its place and fills the rest with zeros.'
signature: (input, indices, kernel_size, stride=None, padding=0, output_size=None)
paddle:
  api: paddle.nn.functional.max_unpool1d
  signature: (x, indices, kernel_size, stride=None, padding=0, data_format='NCL', output_size=None, name=None)
by_keyword: true
params:
  - torch: input
    paddle: x
    note:
      zh: 最大池化得到的值。
      en: The values that max pooling gave.
  - torch: indices
    paddle: indices
    note:
      zh: 最大池化返回的位置。
      en: The positions that max pooling returned.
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
  - torch: output_size
    paddle: output_size
    note:
      zh: 输出的尺寸，用来还原不能被步长整除的输入。
      en: The output's size, to restore an input that the stride did not divide.
  - paddle: data_format
examples:
  - setup: x = torch.randn(1, 1, 5)
    torch: |-
      values, indices = torch.nn.functional.max_pool1d(x, 2, return_indices=True)
      result = torch.nn.functional.max_unpool1d(values, indices, 2, output_size=x.shape)
    paddle: |-
      values, indices = paddle.nn.functional.max_pool1d(x, 2, return_mask=True)
      result = paddle.nn.functional.max_unpool1d(values, indices, 2, output_size=x.shape)
caveats:
  - note:
      zh: '`output_size` 只给出长度时，Paddle 会报错：它还要求批量维和通道维。'
      en: 'Paddle raises an error for an `output_size` that gives only the length: it wants the batch and channel dimensions too.'
    if: output_size is not None and len(output_size) == 1
    fix:
      arguments:
        output_size: '[*input.shape[:2], output_size[-1]]'
    example:
      setup: x, indices = torch.ones(1, 1, 2), torch.tensor([[[0, 2]]])
      torch: result = torch.nn.functional.max_unpool1d(x, indices, 2, output_size=[5])
      paddle: result = paddle.nn.functional.max_unpool1d(x, indices, 2, output_size=[5])
