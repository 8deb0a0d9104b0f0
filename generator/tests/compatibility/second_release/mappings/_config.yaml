frameworks: {torch: 2.16.0, paddle: 3.3.1}
