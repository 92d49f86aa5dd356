<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.tableset</groupId>
    <artifactId>tableset-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>tableset-assembly</artifactId>
  <name>Tableset distribution</name>
  <description>The zips, and the tests that run them.</description>

  <dependencies>
    <dependency>
      <groupId>io.tableset</groupId>
      <artifactId>tableset-plugin-steps</artifactId>
    </dependency>
    <dependency>
      <groupId>io.tableset</groupId>
      <artifactId>tableset-plugin-jobentries</artifactId>
    </dependency>
    <dependency>
      <groupId>com.h2database</groupId>
      <artifactId>h2</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>io.tableset</groupId>
      <artifactId>tableset-kettle-api</artifactId>
    </dependency>
    <dependency>
      <groupId>io.tableset</groupId>
      <artifactId>tableset-test-support</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <executions>
          <execution>
            <id>pdi</id>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <finalName>tableset-pdi-${project.version}</finalName>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
              <descriptors>
                <descriptor>src/assembly/pdi.xml</descriptor>
              </descriptors>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <classesDirectory>${project.build.outputDirectory}</classesDirectory>
          <systemPropertyVariables>
            <tableset.pdiZip>${project.build.directory}/tableset-pdi-${project.version}.zip</tableset.pdiZip>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
