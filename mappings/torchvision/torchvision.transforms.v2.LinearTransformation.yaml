api: torchvision.transforms.v2.LinearTransformation
description:
  zh: 把图像展平，减去均值后乘以一个矩阵，常用于白化。
  en: Flattens an image, subtracts a mean and multiplies by a matrix, as in whitening.
signature: (transformation_matrix, mean_vector)
recipe: 'lambda image: paddle.matmul(image.reshape([-1, len(mean_vector)]) - mean_vector, transformation_matrix).reshape(image.shape)'
examples:
  - setup: |-
      image = torch.rand(3, 2, 2)
      matrix = torch.rand(12, 12)
      mean = torch.rand(12)
    torch: |-
      from torchvision.transforms import v2

      result = v2.LinearTransformation(matrix, mean)(image)
    paddle: |-
      def linear_transform(image):
          flat = image.reshape([-1, len(mean)]) - mean
          return paddle.matmul(flat, matrix).reshape(image.shape)

      result = linear_transform(image)
