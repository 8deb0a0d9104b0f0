api: torchvision.datasets.DatasetFolder
description:
  zh: 样本按类别分目录存放的数据集，每项是样本和类别序号。
  en: A data set of files in a folder for each class. An item is a sample and its class’s number.
signature: (root, loader, extensions=None, transform=None, target_transform=None, is_valid_file=None, allow_empty=False)
headline: [extensions]
paddle:
  api: paddle.vision.datasets.DatasetFolder
  signature: (root, loader=None, extensions=None, transform=None, is_valid_file=None)
by_keyword: true
params:
  - torch: root
    paddle: root
    note:
      zh: 根目录，每个类别一个子目录。
      en: The root folder, with a folder for each class.
  - torch: loader
    paddle: loader
    note:
      zh: 从路径读出样本的函数。
      en: A function that reads a sample from its path.
  - torch: extensions
    paddle: extensions
    note:
      zh: 接受哪些后缀的文件。
      en: The file endings to accept.
  - torch: transform
    paddle: transform
    note:
      zh: 对每张图像执行的变换。
      en: The transform to apply to each image.
  - torch: target_transform
    note:
      zh: 对每个标签执行的变换。
      en: The transform to apply to each label.
    action: rewrite
  - torch: is_valid_file
    paddle: is_valid_file
    note:
      zh: 判断是否接受某个文件的函数。
      en: A function that says whether to accept a file.
  - torch: allow_empty
    note:
      zh: 是否容许某个类别没有文件；删去后总是容许，只要不是全都没有。
      en: Whether a class may have no files. Without it one always may, unless all have none.
    action: drop
examples:
  - setup: |-
      from pathlib import Path

      from PIL import Image

      for shade, name in enumerate(['cat/a.png', 'cat/b.png', 'dog/a.png']):
          Path('photos', name).parent.mkdir(parents=True, exist_ok=True)
          Image.new('RGB', (4, 4), (shade, 100, 200)).save(Path('photos', name))
    torch: |-
      import torchvision

      dataset = torchvision.datasets.DatasetFolder('photos', Image.open, ('.png',), transform=torchvision.transforms.ToTensor())
      result = dataset.classes, dataset.targets, dataset[2]
    paddle: |-
      dataset = paddle.vision.datasets.DatasetFolder('photos', Image.open, ('.png',), transform=paddle.vision.transforms.ToTensor())
      result = dataset.classes, dataset.targets, dataset[2]
  - for: [target_transform]
    setup: |-
      import os
      from PIL import Image

      os.makedirs('images/cat', exist_ok=True)
      Image.new('RGB', (4, 4)).save('images/cat/a.png')
    torch: |-
      import torchvision

      dataset = torchvision.datasets.DatasetFolder('images', Image.open, ('.png',), target_transform=lambda y: y + 1)
      result = dataset[0]
    paddle: |-
      class Relabelled(paddle.vision.datasets.DatasetFolder):
          def __getitem__(self, index):
              sample, y = super().__getitem__(index)
              return sample, y + 1

      dataset = Relabelled('images', Image.open, ('.png',))
      result = dataset[0]
caveats:
  - if: is_valid_file is not None
    note:
      zh: 给出 `is_valid_file` 时，Paddle 不理会它，仍只按后缀挑选文件，且不报错。
      en: Given `is_valid_file`, Paddle silently ignores it, and still picks files by their ending.
    fix: {arguments: {extensions: "('',)", is_valid_file: None}, result: 'with_valid_files(result, is_valid_file)'}
    example:
      setup: |-
        import torchvision
        from pathlib import Path

        from PIL import Image

        for shade, name in enumerate(['cat/a.png', 'cat/b.png', 'dog/a.png']):
            Path('photos', name).parent.mkdir(parents=True, exist_ok=True)
            Image.new('RGB', (4, 4), (shade, 100, 200)).save(Path('photos', name))
      torch: "result = len(torchvision.datasets.DatasetFolder('photos', Image.open, is_valid_file=lambda path: path.endswith('a.png')))"
      paddle: "result = len(paddle.vision.datasets.DatasetFolder('photos', Image.open, is_valid_file=lambda path: path.endswith('a.png')))"
