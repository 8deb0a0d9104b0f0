api: torch.nn.utils.fuse_conv_bn_eval
description:
  zh: 把推理状态的卷积和批归一化合并成一个卷积。
  en: Merges a convolution and a batch normalisation in evaluation mode into one convolution.
signature: (conv, bn, transpose=False)
prose:
  zh: 示例直接修改 `conv`，而 PyTorch 返回副本。卷积没有偏置时，先给它建一个全零的偏置；示例不适用于转置卷积。
  en: The example changes `conv` itself, whereas PyTorch returns a copy. If the convolution has no bias, give it one of zeros first. The example is not for transposed convolutions.
examples:
  - setup: x = torch.randn(1, 3, 2, 2)
    torch: |-
      conv, bn = nn.Conv2d(3, 2, 1), nn.BatchNorm2d(2)
      result = torch.nn.utils.fuse_conv_bn_eval(conv.eval(), bn.eval())(x)
    paddle: |-
      conv, bn = nn.Conv2D(3, 2, 1), nn.BatchNorm2D(2)
      with paddle.no_grad():
          scale = bn.weight * paddle.rsqrt(bn._variance + bn._epsilon)
          conv.weight.set_value(conv.weight * scale.reshape([-1, 1, 1, 1]))
          conv.bias.set_value((conv.bias - bn._mean) * scale + bn.bias)
      result = conv(x)
