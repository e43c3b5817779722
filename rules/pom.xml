<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.schedlint</groupId>
    <artifactId>schedlint-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>schedlint-rules</artifactId>
  <description>The built-in rule pack: constraints and diagnoses in DRL, precompiled.</description>

  <dependencies>
    <dependency>
      <groupId>dev.schedlint</groupId>
      <artifactId>schedlint-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>${slf4j.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
