api: torch.nn.utils.fuse_conv_bn_weights
description:
  zh: 把批归一化并入卷积的权重和偏置。
  en: Folds a batch normalisation into a convolution's weight and bias.
signature: (conv_w, conv_b, bn_rm, bn_rv, bn_eps, bn_w, bn_b, transpose=False)
examples:
  - setup: |-
      w, b = torch.randn(2, 3, 1, 1), torch.randn(2)
      mean, var = torch.randn(2), torch.ones(2) * 2
      gamma, beta = torch.randn(2), torch.randn(2)
    torch: result = torch.nn.utils.fuse_conv_bn_weights(w, b, mean, var, 1e-5, gamma, beta)
    paddle: |-
      scale = gamma * paddle.rsqrt(var + 1e-5)
      result = w * scale.reshape([-1, 1, 1, 1]), (b - mean) * scale + beta
