api: torchvision.transforms.GaussianBlur
description:
  zh: 用高斯核模糊图像，标准差随机抽取。
  en: Blurs an image with a Gaussian kernel of random width.
signature: (kernel_size, sigma=(0.1, 2.0))
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision import transforms

      result = transforms.GaussianBlur(5, sigma=(1.5, 1.5))(image)
    paddle: |-
      size, sigma = 5, np.random.uniform(1.5, 1.5)
      line = F.softmax(-0.5 * ((paddle.arange(size, dtype='float32') - size // 2) / sigma) ** 2)
      kernel = paddle.outer(line, line).tile([3, 1, 1, 1])
      padded = F.pad(image[None], [size // 2] * 4, mode='reflect')
      result = F.conv2d(padded, kernel, groups=3)[0]
