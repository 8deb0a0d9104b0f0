api: torchvision.transforms.v2.functional.gaussian_blur
description:
  zh: 用高斯核模糊图像。
  en: Blurs an image with a Gaussian kernel.
signature: (inpt, kernel_size, sigma=None)
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import v2

      result = v2.functional.gaussian_blur(image, [5, 5], sigma=[1.5, 1.5])
    paddle: |-
      size, sigma = 5, 1.5
      line = F.softmax(-0.5 * ((paddle.arange(size, dtype='float32') - size // 2) / sigma) ** 2)
      kernel = paddle.outer(line, line).tile([3, 1, 1, 1])
      padded = F.pad(image[None], [size // 2] * 4, mode='reflect')
      result = F.conv2d(padded, kernel, groups=3)[0]
